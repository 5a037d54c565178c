#include "editor/map/grain.h"

#include "editor/map/mesh.h"

namespace hexmarch::scene {
namespace {

constexpr int side = 256;

/// Noise in [-0.5, 0.5] with that many bumps across and down the texture.
float octave(int x, int y, int across, int down) {
    const int column = x * across / side;
    const int row = y * down / side;
    const auto at = [&](int i, int j) {
        return scatter((column + i) % across + across * 1000, (row + j) % down);
    };
    const float along = smoothstep(0, side, float(x * across % side));
    return blend(blend(at(0, 0), at(1, 0), along), blend(at(0, 1), at(1, 1), along),
                 smoothstep(0, side, float(y * down % side))) -
           0.5F;
}

QByteArray texels() {
    QByteArray bytes;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float broad = octave(x, y, 7, 7);
            const float middle = octave(x, y, 19, 19);
            const float fine = octave(x, y, 47, 47);
            const float soil = 0.3F * middle + 0.3F * fine + 0.4F * octave(x, y, 128, 128);
            const float ripple = 0.65F * octave(x, y, 26, 84) + 0.35F * broad;
            for (const float part : {soil, 0.65F * middle + 0.35F * fine, ripple,
                                     0.65F * broad + 0.25F * middle + 0.1F * fine}) {
                bytes.append(char(int((part + 0.5F) * 255)));
            }
        }
    }
    return bytes;
}

}  // namespace

Grain::Grain(QQuick3DObject* parent) : QQuick3DTextureData(parent) {
    static const QByteArray shared = texels();
    setFormat(RGBA8);
    setSize({side, side});
    setTextureData(shared);
}

}  // namespace hexmarch::scene

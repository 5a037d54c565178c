#include "editor/map/sprites.h"

#include <unordered_map>

#include <QQuickWindow>
#include <QSGImageNode>

namespace hexmarch::scene {
namespace {

/// Textures must be freed on the render thread, so the node keeps them.
struct SpritesNode : QSGNode {
    using Textures = std::unordered_map<qint64, std::unique_ptr<QSGTexture>>;
    Textures textures;
};

}  // namespace

SpriteLayer::SpriteLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

void SpriteLayer::setSprites(std::vector<Sprite> sprites) {
    sprites_ = std::move(sprites);
    update();
}

QSGNode* SpriteLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData*) {
    auto* root = old ? static_cast<SpritesNode*>(old) : new SpritesNode;
    SpritesNode::Textures unused = std::exchange(root->textures, {});
    const qreal ratio = window()->effectiveDevicePixelRatio();
    QSGNode* next = root->firstChild();
    for (const Sprite& sprite : sprites_) {
        const qint64 key = sprite.image.cacheKey();
        root->textures.insert(unused.extract(key));
        auto& texture = root->textures[key];
        if (!texture) {
            texture.reset(
                window()->createTextureFromImage(sprite.image, QQuickWindow::TextureCanUseAtlas));
        }
        auto* node = next ? static_cast<QSGImageNode*>(next) : window()->createImageNode();
        node->setTexture(texture.get());
        // Snap to whole pixels to keep text sharp.
        node->setRect(
            {QPointF((sprite.box.topLeft() * ratio).toPoint()) / ratio, sprite.box.size()});
        if (!next) root->appendChildNode(node);
        next = node->nextSibling();
    }
    while (next) delete std::exchange(next, next->nextSibling());
    return root;
}

}  // namespace hexmarch::scene

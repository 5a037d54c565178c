#include "editor/map/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QSGRendererInterface>

namespace hexmarch::scene {
namespace {

Renderer probe() {
    const QQuickWindow window;
    const auto api = window.rendererInterface()->graphicsApi();
    if (!QSGRendererInterface::isApiRhiBased(api) || api == QSGRendererInterface::Null) {
        return Renderer::none;
    }
    if (api != QSGRendererInterface::OpenGL) return Renderer::hardware;

    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) return Renderer::none;
    if (context.format().majorVersion() < 3) return Renderer::none;
    const QByteArray name =
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    for (const char* known : {"llvmpipe", "softpipe", "swiftshader", "software"}) {
        if (name.toLower().contains(known)) return Renderer::software;
    }
    return Renderer::hardware;
}

}  // namespace

Renderer find_renderer() {
    static const Renderer found = probe();
    return found;
}

}  // namespace hexmarch::scene

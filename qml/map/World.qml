pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Hexmarch.Map

View3D {
    id: world

    required property MapScene map
    readonly property real heatShown: map.heat.shown ? 1 : 0
    readonly property Material groundMaterial: map.strategic || map.heat.shown ? plainMaterial
                                                                               : landscapeMaterial

    function ramp(from: real, to: real, value: real): real {
        return Math.min(Math.max((value - from) / (to - from), 0), 1);
    }

    component Part: Model {
        id: part

        required property PackedMesh mesh
        property bool wanted: true

        geometry: MeshGeometry { source: part.mesh }
        visible: wanted && mesh !== null && !mesh.empty
    }

    // Lighting is baked into the meshes' colours, so no material needs Qt's lights.
    component Unlit: CustomMaterial {
        required property string shader

        shadingMode: CustomMaterial.Unshaded
        vertexShader: `qrc:/map/shaders/${shader}.vert`
        fragmentShader: `qrc:/map/shaders/${shader}.frag`
    }

    component Ground: Unlit {
        property real pointy: world.map.pointy ? 1 : 0
        property real pixelsPerRadius: world.map.pixelsPerRadius
        property real gridStrength: world.map.gridVisible || world.map.heat.shown
                                    ? 0.2 * world.ramp(7, 26, world.map.pixelsPerRadius) : 0
    }

    component Solid: Unlit {
        required property real clearance
        required property TextureInput heat
        property vector4d heatMapping
        property real heatShown: 0

        shader: "prop"
    }

    component Blended: Unlit {
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
    }

    component Decal: Blended {
        required property real clearance
        property real heatShown: 0

        shader: "decal"
    }

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: Theme.backdrop
        antialiasingMode: world.map.antialiased ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
    }

    FrustumCamera {
        position: world.map.eye
        eulerRotation.x: world.map.lean - 90
        left: world.map.frustum.left * clipNear
        right: world.map.frustum.right * clipNear
        top: -world.map.frustum.top * clipNear
        bottom: -world.map.frustum.bottom * clipNear
        clipNear: world.map.distance / 5
        clipFar: world.map.distance * 3
    }

    // Qt 6.4 frees a texture that is declared inside its TextureInput too early.
    Texture {
        id: grainTexture

        textureData: Grain {}
    }
    Texture {
        id: heatTexture

        textureData: world.map.heat
        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
    }
    Texture {
        id: tracingTexture

        textureData: world.map.tracing
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }

    Ground {
        id: landscapeMaterial

        property TextureInput grain: TextureInput { texture: grainTexture }
        property real grainScale: world.map.grainScale
        property real nearness: world.ramp(5, 30, world.map.pixelsPerRadius)

        shader: "ground"
    }
    Ground {
        id: plainMaterial

        property TextureInput heat: TextureInput { texture: heatTexture }
        property vector4d heatMapping: world.map.heat.mapping
        property real heatShown: world.heatShown

        shader: "plain"
    }
    Solid {
        id: propMaterial

        clearance: world.map.clearance
        heatMapping: world.map.heat.mapping
        heatShown: world.heatShown
        heat: TextureInput { texture: heatTexture }
    }
    // Units are drawn in front of the trees and houses on their tile.
    Solid {
        id: figureMaterial

        clearance: 0.6
        heat: TextureInput { texture: heatTexture }
    }
    Decal {
        id: footingMaterial

        clearance: 0.6
    }
    Decal {
        id: decalMaterial

        clearance: world.map.clearance + 0.004
        heatShown: world.heatShown
    }
    // Drawn over trees, but not over anything much taller.
    Decal {
        id: borderMaterial

        clearance: world.map.clearance + 1.2
    }
    Blended {
        id: tracingMaterial

        property TextureInput picture: TextureInput { texture: tracingTexture }

        shader: "tracing"
    }

    // Blended parts are drawn from far to near, and a depth bias moves them in that order.
    // Solid ones go from near to far, so the ground comes last and is not shaded under trees.
    Part {
        mesh: world.map.figures
        materials: [figureMaterial]
    }
    Part {
        mesh: world.map.figureShadows
        materials: [footingMaterial]
    }
    Part {
        mesh: world.map.highlights
        materials: [borderMaterial]
        depthBias: -6000
    }
    Part {
        mesh: world.map.tracing.sheet
        materials: [tracingMaterial]
        depthBias: -9000
    }

    Repeater3D {
        model: world.map.chunks

        Node {
            id: block

            required property Chunk chunk
            required property real shift

            x: shift

            Part {
                mesh: block.chunk?.ground ?? null
                materials: [world.groundMaterial]
                wanted: !world.map.rough
                depthBias: 3000
            }
            Part {
                mesh: block.chunk?.roughGround ?? null
                materials: [world.groundMaterial]
                wanted: world.map.rough
                depthBias: 3000
            }
            Part {
                mesh: block.chunk?.props ?? null
                materials: [propMaterial]
            }
            Part {
                mesh: block.chunk?.decals ?? null
                materials: [decalMaterial]
                depthBias: 3000
            }
            Part {
                mesh: block.chunk?.borders ?? null
                materials: [borderMaterial]
                depthBias: -3000
            }
        }
    }
}

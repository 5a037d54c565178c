// COLOR: the lit land, with the shore in alpha. NORMAL: the water's colour.
// UV0: the tile's centre. UV1: the fog, and woods too far off to have trees.
VARYING vec4 land;
VARYING vec4 water;
VARYING vec4 places;
VARYING vec4 tint;
VARYING float wooded;

void MAIN()
{
    land = COLOR;
    water = vec4(NORMAL, UV1.x);
    wooded = UV1.y;
    vec2 local = VERTEX.xz - UV0;
    places = vec4(VERTEX.xz * grainScale, mix(local.yx, local, pointy));
    tint = textureLod(heat, UV0 * heatMapping.xy + heatMapping.zw, 0.0) * heatShown;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}

// COLOR: the lit land, with the shore in alpha. NORMAL: the water's colour.
// UV0: the tile's centre. UV1: the fog.
VARYING vec4 land;
VARYING vec4 water;
VARYING vec4 places;

void MAIN()
{
    land = COLOR;
    water = vec4(NORMAL, UV1.x);
    vec2 local = VERTEX.xz - UV0;
    places = vec4(VERTEX.xz * grainScale, mix(local.yx, local, pointy) * pixelsPerRadius);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}

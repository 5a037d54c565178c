// COLOR: the lit colour and its alpha. UV0: a vector whose length is 1 at the shape's edge.
// UV1: the edge's softness, and the count of stripes. NORMAL: furrows, gaps and rim, as in `Ink`.
VARYING vec4 ink;
VARYING vec4 shape;
VARYING vec3 pattern;

void MAIN()
{
    float grey = dot(COLOR.rgb, vec3(0.3, 0.55, 0.15));
    ink = mix(COLOR, vec4(vec3(grey * 0.6), COLOR.a * 0.3), heatShown);
    shape = vec4(UV0, UV1);
    pattern = NORMAL;

    // Moving along the line of sight lifts a decal clear of the ground and leaves it in its place.
    vec3 position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    position += normalize(CAMERA_POSITION - position) * clearance;
    POSITION = VIEWPROJECTION_MATRIX * vec4(position, 1.0);
}

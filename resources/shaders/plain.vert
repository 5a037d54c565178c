// The ground without grain or surf, for the strategic view and under a heat map. Its vertices are
// as for ground.vert.
VARYING vec4 paint;
VARYING vec2 local;

void MAIN()
{
    vec3 color = mix(NORMAL, COLOR.rgb, step(0.0, COLOR.a));
    float grey = dot(color, vec3(0.3, 0.55, 0.15));
    vec4 tint = textureLod(heat, UV0 * heatMapping.xy + heatMapping.zw, 0.0);
    vec3 heated = mix(vec3(0.12 + grey * 0.55), tint.rgb * (0.72 + grey * 0.5), tint.a * 0.88);
    color = mix(color, heated, heatShown);

    vec3 remembered = mix(color, vec3(grey), 0.55) * vec3(0.58, 0.59, 0.66);
    color = mix(color, remembered, smoothstep(0.16, 0.34, UV1.x));
    float unexplored = smoothstep(0.58, 0.76, UV1.x);
    paint = vec4(mix(color, vec3(0.11, 0.13, 0.17), unexplored), mix(COLOR.a, 1.0, unexplored));

    vec2 offset = VERTEX.xz - UV0;
    local = mix(offset.yx, offset, pointy) * pixelsPerRadius;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}

// COLOR: the lit colour, with how far a heat map may cover it in alpha. UV0: the tile's centre.
VARYING vec3 color;

void MAIN()
{
    vec4 tint = textureLod(heat, UV0 * heatMapping.xy + heatMapping.zw, 0.0);
    float grey = dot(COLOR.rgb, vec3(0.3, 0.55, 0.15));
    vec3 heated = mix(vec3(0.12 + grey * 0.55), tint.rgb * (0.6 + grey * 0.7), tint.a * 0.88);
    color = mix(COLOR.rgb, heated, heatShown * COLOR.a);

    // Props come as far toward the eye as decals do, or these would cover their feet.
    vec3 position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    position += normalize(CAMERA_POSITION - position) * clearance;
    POSITION = VIEWPROJECTION_MATRIX * vec4(position, 1.0);
}

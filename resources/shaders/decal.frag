VARYING vec4 ink;
VARYING vec4 shape;
VARYING vec3 pattern;

void MAIN()
{
    float outward = length(shape.xy);
    float pixel = length(fwidth(shape.xy)) * 0.8 + 0.0001;
    float cover = clamp((1.0 - outward) / max(shape.z, pixel), 0.0, 1.0);
    cover *= mix(1.0, cover, step(0.99, shape.z));

    // Stripes fade out before they are too fine to draw.
    float fineness = fwidth(shape.w) + 0.0001;
    float stripe = abs(fract(shape.w) - 0.5) * 2.0 - 0.5;
    float furrow = stripe * pattern.x * clamp(2.0 - fineness * 4.0, 0.0, 1.0);
    cover *= mix(1.0, clamp((stripe + 0.12) / (2.0 * fineness) + 0.5, 0.0, 1.0), pattern.y);

    float alpha = ink.a * cover;
    FRAGCOLOR = vec4(ink.rgb * (1.0 + furrow + pattern.z * outward * outward) * alpha, alpha);
}

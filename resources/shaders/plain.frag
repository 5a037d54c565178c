VARYING vec4 paint;
VARYING vec2 local;

void MAIN()
{
    vec2 folded = abs(local);
    float inside = 0.866 * pixelsPerRadius - max(folded.x, dot(folded, vec2(0.5, 0.866)));
    float line = clamp(1.2 - inside * 1.1, 0.0, 1.0);
    float coast = clamp(0.3 - abs(paint.a) * 2.0, 0.0, 1.0);
    FRAGCOLOR = vec4(paint.rgb * (1.0 - line * gridStrength) + coast, 1.0);
}

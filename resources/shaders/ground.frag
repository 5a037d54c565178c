VARYING vec4 land;
VARYING vec4 water;
VARYING vec4 places;

float ramp(float from, float to, float value)
{
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

void MAIN()
{
    vec4 noise = texture(grain, places.xy) - 0.5;
    float shore = land.a + noise.g * 0.34 * (1.0 - land.a * land.a);
    vec3 color = land.rgb * (1.0 + noise.r * 0.26) + noise.a * vec3(0.07, 0.04, 0.0);

    if (shore < 0.4) {
        vec3 sand = mix(vec3(0.89, 0.81, 0.60), land.rgb, ramp(0.45, 0.8, land.b));
        vec3 dry = mix(sand, color, ramp(0.41, 0.65, shore + 0.5 - nearness * 0.25));
        float shallows = ramp(-1.0, 0.1, shore);
        vec3 wet = mix(water.rgb, vec3(0.36, 0.76, 0.78), shallows * shallows * 0.8);
        wet += (noise.b + ramp(0.24, 0.4, noise.b)) * (0.02 + 0.05 * nearness);
        float foam = ramp(-0.17, -0.04, shore) * 0.8
                   + ramp(0.07, 0.0, abs(shore + 0.42)) * (0.14 + noise.a);
        wet = mix(wet, vec3(0.94, 0.98, 0.98), max(foam, 0.0) * nearness);
        color = mix(wet, dry, ramp(-2.7, 2.7, shore * pixelsPerRadius));
    }

    vec2 local = abs(places.zw);
    float inside = 0.866 * pixelsPerRadius - max(local.x, dot(local, vec2(0.5, 0.866)));
    color *= 1.0 - ramp(1.1, 0.2, inside) * gridStrength;

    if (water.a > 0.05) {
        float veil = water.a + noise.a * 0.2;
        float grey = dot(color, vec3(0.3, 0.55, 0.15));
        vec3 remembered = mix(color, vec3(grey), 0.55) * vec3(0.58, 0.59, 0.66);
        color = mix(color, remembered, ramp(0.16, 0.34, veil));
        color = mix(color, vec3(0.11, 0.13, 0.17) + noise.a * 0.11, ramp(0.58, 0.76, veil));
    }
    FRAGCOLOR = vec4(color, 1.0);
}

VARYING vec4 land;
VARYING vec4 water;
VARYING vec4 places;
VARYING vec4 tint;
VARYING float wooded;

float ramp(float from, float to, float value)
{
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

void MAIN()
{
    float near = ramp(5.0, 30.0, pixelsPerRadius) * (1.0 - strategic);
    vec4 noise = (texture(grain, places.xy) - 0.5) * (1.0 - strategic);
    float shore = land.a + noise.g * 0.34 * (1.0 - land.a * land.a);

    vec3 dry = land.rgb * (1.0 + noise.r * (0.26 + wooded * 1.3) - wooded * 0.12) + noise.a * vec3(0.07, 0.04, 0.0);
    vec3 sand = mix(vec3(0.89, 0.81, 0.60), land.rgb, ramp(0.45, 0.8, land.b));
    dry = mix(sand, dry, ramp(0.16, 0.40, shore + (1.0 - near) * 0.25));

    float shallows = ramp(-1.0, 0.1, shore);
    vec3 wet = mix(water.rgb, vec3(0.36, 0.76, 0.78), shallows * shallows * 0.8);
    wet += (noise.b + ramp(0.24, 0.4, noise.b)) * (0.02 + 0.05 * near);
    float foam = ramp(-0.17, -0.04, shore) * 0.8 + ramp(0.07, 0.0, abs(shore + 0.42)) * (0.14 + noise.a);
    wet = mix(wet, vec3(0.94, 0.98, 0.98), max(foam, 0.0) * near);
    vec3 color = mix(wet, dry, ramp(-1.5, 1.5, shore * pixelsPerRadius * 0.55));

    float grey = dot(color, vec3(0.3, 0.55, 0.15));
    color = mix(color, vec3(0.12 + grey * 0.55), heatShown);
    color = mix(color, tint.rgb * (0.72 + grey * 0.5), tint.a * 0.88);

    vec2 local = abs(places.zw);
    float inside = 0.866 - max(local.x, dot(local, vec2(0.5, 0.866)));
    float line = ramp(1.1, 0.2, inside * pixelsPerRadius) * ramp(7.0, 26.0, pixelsPerRadius);
    color *= 1.0 - line * gridShown * 0.2;

    float veil = water.a + noise.a * 0.2;
    vec3 remembered = mix(color, vec3(grey), 0.55) * vec3(0.58, 0.59, 0.66);
    color = mix(color, remembered, ramp(0.16, 0.34, veil));
    color = mix(color, vec3(0.11, 0.13, 0.17) + noise.a * 0.08, ramp(0.58, 0.76, veil));
    FRAGCOLOR = vec4(color, 1.0);
}

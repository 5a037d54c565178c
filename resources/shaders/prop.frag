VARYING vec3 color;

void MAIN()
{
    FRAGCOLOR = vec4(color, 1.0);
}

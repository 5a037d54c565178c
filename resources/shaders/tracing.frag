VARYING vec3 place;

void MAIN()
{
    FRAGCOLOR = texture(picture, place.xy) * place.z;
}

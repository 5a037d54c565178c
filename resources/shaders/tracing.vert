// COLOR: the opacity. UV0: the place in the picture.
VARYING vec3 place;

void MAIN()
{
    place = vec3(UV0, COLOR.a);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z = 0.0;  // In front of every mountain.
}

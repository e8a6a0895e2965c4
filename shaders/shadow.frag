// The map holds the height of whatever the light meets first. Unlike depths, heights can be blended
// between texels, so one fetch gives a soft edge.
in float v_height;
out vec4 o_colour;

void main()
{
    o_colour = vec4(v_height);
}

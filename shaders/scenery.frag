in vec3 v_colour;
#ifdef DETAIL
in vec3 v_grid;
#endif
out vec4 o_colour;

void main()
{
    vec3 colour = v_colour;
#ifdef DETAIL
    // Each cube has a tone of its own, and a faint seam.
    vec2 from_middle = abs(fract(v_grid.xy) - 0.5);
    float seam = smoothstep(0.4, 0.5, max(from_middle.x, from_middle.y));
    colour *= 1.0 + v_grid.z * (0.07 * (chance_of(floor(v_grid.xy) + 64.0).x - 0.4) - 0.07 * seam);
#endif
    o_colour = vec4(colour, 1.0);
}

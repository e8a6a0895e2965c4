// Without DETAIL it only interpolates the corners' colours: no glyphs, and no smoothed edges.
uniform sampler2D u_atlas;

in vec2 v_uv;
in vec4 v_colour;
in vec4 v_outside;
out vec4 o_colour;

void main()
{
#ifdef DETAIL
    vec2 outside = max(v_outside.xy, v_outside.zw);
    o_colour = v_colour * (clamp(1.0 - max(outside.x, outside.y), 0.0, 1.0) * texture(u_atlas, v_uv).r);
#else
    o_colour = v_colour;
#endif
}

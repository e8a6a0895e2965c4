// Stretches a smaller picture over the target.
uniform sampler2D u_source;
uniform vec4 u_scale; // xy: from the target's coordinates to the source's; zw: their limit

in vec2 v_place;
out vec4 o_colour;

void main()
{
    o_colour = texture(u_source, min(v_place * u_scale.xy, u_scale.zw));
}

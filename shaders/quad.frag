uniform sampler2D u_atlas;

in vec2 v_uv;
in vec4 v_colour;
in vec2 v_depth_through;
out vec4 o_colour;

void main()
{
    float alpha = v_colour.a * texture(u_atlas, v_uv).r;
    alpha *= visibility(v_depth_through.x, v_depth_through.y);
    o_colour = vec4(v_colour.rgb * alpha, alpha);
}

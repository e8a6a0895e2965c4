uniform sampler2D u_atlas;

in vec2 v_uv;
in vec4 v_colour;
in vec4 v_outside;
out vec4 o_colour;

void main()
{
    vec2 outside = max(v_outside.xy, v_outside.zw);
    float alpha = v_colour.a * clamp(1.0 - max(outside.x, outside.y), 0.0, 1.0);
    alpha *= texture(u_atlas, v_uv).r;
    o_colour = vec4(v_colour.rgb * alpha, alpha);
}

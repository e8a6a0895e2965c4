in vec4 v_place;
flat in vec4 v_shape;
flat in vec2 v_style;
flat in vec4 v_fill;
flat in vec4 v_line;
out vec4 o_colour;

void main()
{
    vec2 dx = dFdx(v_place.xy);
    vec2 dy = dFdy(v_place.xy);
    vec2 pixels = inversesqrt(max(dx * dx + dy * dy, 1e-12));
    vec2 inside = v_shape.xy - abs(v_place.xy);

    vec2 to_grid = abs(fract(v_place.zw + 0.5) - 0.5) * pixels + 0.5 * v_shape.z;
    vec2 to_line = mix(inside * pixels - 0.5, to_grid, v_style.y);
    float line = clamp(v_shape.z + 0.5 - min(to_line.x, to_line.y), 0.0, min(v_shape.z, 1.0));
    vec2 cover = clamp(inside * min(pixels, 1.0 / max(v_shape.w, 1e-6)), 0.0, 1.0);
    float fade = min((v_shape.y - v_place.y) / max(v_style.x, 1e-6), 1.0);
    o_colour = (v_line * line + v_fill * (1.0 - v_line.a * line)) * (cover.x * cover.y * fade);
}

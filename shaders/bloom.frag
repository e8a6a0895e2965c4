// One step of the glow: a blur along u_step, of whatever is brighter than u_threshold. The last
// step, which is at full size, only adds the result to the picture.
uniform sampler2D u_source;
uniform vec2 u_scale; // from the target's coordinates to the source's
uniform vec2 u_step;
uniform float u_threshold, u_gain;

in vec2 v_place;
out vec4 o_colour;

vec3 bright(float steps)
{
    vec3 colour = texture(u_source, v_place * u_scale + steps * u_step).rgb;
    return colour * smoothstep(u_threshold - 0.15, u_threshold, dot(colour, vec3(0.3, 0.55, 0.15)));
}

void main()
{
#ifdef BLUR
    vec3 sum = 0.3 * bright(0.0) + 0.24 * (bright(-1.0) + bright(1.0)) + 0.11 * (bright(-2.0) + bright(2.0));
#else
    vec3 sum = texture(u_source, v_place * u_scale).rgb;
#endif
    o_colour = vec4(sum * u_gain, 0.0);
}

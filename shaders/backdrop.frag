// A night sky: a gradient, a halo, two soft veils of colour, and stars.
uniform vec3 u_top, u_bottom, u_halo;
uniform float u_aspect;

in vec2 v_place;
out vec4 o_colour;

void main()
{
    vec2 place = (v_place - vec2(0.5, 0.6)) * vec2(u_aspect, 1.0);
    float halo = glow(place * vec2(1.25, 1.1));
    vec3 colour = mix(u_top, u_bottom, v_place.y) + u_halo * halo * 0.9;
    colour += mix(u_halo, u_halo.gbr, 0.45) * glow((place - vec2(0.85, 0.5)) * vec2(0.9, 1.2)) * 0.65;
    colour += mix(u_halo, u_halo.brb, 0.5) * glow((place + vec2(0.8, 0.45)) * vec2(0.85, 1.15)) * 0.8;
    colour += dot(u_halo, vec3(1.1)) * stars(place * 24.0) * max(1.0 - 3.0 * halo, 0.0) * (1.0 - v_place.y);
    o_colour = vec4(colour + dither(gl_FragCoord.xy), 1.0);
}

// A gradient, with a soft halo behind the well.
uniform vec3 u_top, u_bottom, u_halo;
uniform vec2 u_halo_shape; // its x from 0 to 1, and the window's aspect ratio

in vec2 v_place;
out vec4 o_colour;

void main()
{
    vec2 offset = (v_place - vec2(u_halo_shape.x, 0.6)) * vec2(u_halo_shape.y * 1.35, 1.15);
    float halo = max(1.0 - dot(offset, offset), 0.0);
    // Dark gradients band in eight bits without a little noise.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    vec3 colour = mix(u_top, u_bottom, v_place.y) + u_halo * halo * halo * halo * 0.7;
    o_colour = vec4(colour + noise / 255.0, 1.0);
}

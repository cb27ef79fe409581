"""The GLSL that draws the sky, and lit boxes with smooth edges."""

from puzzlet.stage.kit import Shader

# Multisampling is slow in software. Instead each face fades out over one pixel beyond its edges.
_FACE_VERTEX = """
uniform mat3 axes;    // right, up and toward the camera
uniform vec2 eye;     // what is in the middle of the picture
uniform vec2 pixels;
uniform float scale, highlight;
uniform vec3 low, high;    // the sky's colours
in vec2 corner;    // 0, 0 is the box's nearest
in vec3 normal, first;    // the axis through the face, and one along it
in vec3 centre, size; in vec2 spin; in vec4 colour; in vec2 haze; in vec4 roof;
noperspective out vec3 shade, first_edge, second_edge;
noperspective out vec4 within;    // pixels from the two near edges, and from the two far ones
flat out float opacity;

// A warm sun from above, and a violet sky that fills the shade, in which colours deepen.
vec3 lit(vec3 facing) {
    float sun = max(dot(facing, vec3(0.10, 0.86, 0.50)), 0.0);
    return pow(colour.rgb, vec3(1.4 - 0.46 * sun)) * (vec3(0.60, 0.53, 0.66) + sun * vec3(0.50, 0.57, 0.41));
}

void main() {
    // A box turns in the upright plane of x, by spin.x, or of z, by spin.y.
    vec2 c = cos(spin), s = sin(spin);
    mat3 turn = mat3(1, 0, 0, 0, c.y, -s.y, 0, s.y, c.y) * mat3(c.x, s.x, 0, -s.x, c.x, 0, 0, 0, 1);
    vec3 near = step(0.0, axes[2] * turn) * 2.0 - 1.0;
    vec3 facing = normal * near, a = first * near, b = near - facing - a;
    vec3 start = near * 0.5, extent = vec3(1.0);
    if (facing.y > 0.5) {
        start.xz = mix(roof.xy, roof.zw, start.xz + 0.5);
        extent.xz = roof.zw - roof.xy;
    }
    vec2 u = (turn * (-a * extent * size) * axes).xy * scale, v = (turn * (-b * extent * size) * axes).xy * scale;
    vec2 sides = vec2(length(u), length(v)) + 1e-6, spans = abs(u.x * v.y - u.y * v.x) / sides.yx;
    // The limit keeps a face that is seen edge-on from growing spikes.
    vec2 margin = spans.x > 1e-4 ? min(1.0 / spans, 3.0 / sides) : vec2(0.0);
    vec2 share = mix(-margin, 1.0 + margin, corner);
    vec2 at = (((centre + turn * (start * size)) * axes).xy - eye) * scale + u * share.x + v * share.y;
    gl_Position = vec4(at * 2.0 / pixels, 0.0, 1.0);
    within = vec4(share * spans, (1.0 - share) * spans);

    // Colours are worked out at the corners, because a software renderer pays dearly for each pixel.
    vec3 spot = start - (a * corner.x + b * corner.y) * extent, light = lit(turn * facing);
    vec3 sky = mix(low, high, 0.5 + at.y / pixels.y);
    float mist = spot.y > 0.0 ? haze.x : haze.y;
    float sheen = facing.y > 0.5 ? 0.02 * spot.z - 0.12 * spot.x : 0.07 * spot.y * (1.0 - haze.y);
    shade = mix(light * (1.0 + sheen), sky, mist);
    first_edge = mix(mix(max(light, lit(turn * a)), vec3(1.0), highlight), sky, mist);
    second_edge = mix(mix(max(light, lit(turn * b)), vec3(1.0), highlight), sky, mist);
    opacity = colour.a;
}
"""
_FACE_FRAGMENT = """
noperspective in vec3 shade, first_edge, second_edge; noperspective in vec4 within; flat in float opacity;
out vec4 pixel;
void main() {
    float from_near = min(within.x, within.y), inside = min(from_near, min(within.z, within.w));
    vec3 edge = within.x < within.y ? first_edge : second_edge;
    pixel = vec4(mix(shade, edge, clamp(1.9 - from_near, 0.0, 1.0)), 1.0) * (min(1.0 + inside, 1.0) * opacity);
}
"""

# The sky, or one face of a far tower, which fades into the sky further down. It is drawn upside down.
_SKY_VERTEX = """
uniform vec3 low, high, tone;
in vec2 corner; in vec4 place; in vec2 style;
noperspective out vec3 sky, tint; noperspective out float clearness;
void main() {
    vec2 diamond = vec2(corner.x + corner.y, corner.y - corner.x + 1.0) * 0.5;
    vec2 at = mix(place.xy, place.zw, mix(corner, diamond, style.y));
    gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
    sky = mix(high, low, at.y);
    tint = (tone - sky) * style.x;
    clearness = 2.2 * (1.0 - at.y);
}
"""
_SKY_FRAGMENT = """
noperspective in vec3 sky, tint; noperspective in float clearness; out vec4 pixel;
void main() { pixel = vec4(sky + tint * min(clearness, 1.0), 1.0); }
"""

_EACH_BOX = "centre:3 size:3 spin:2 colour:4 haze:2 roof:4"
FACES = Shader(_FACE_VERTEX, _FACE_FRAGMENT, "corner:2 normal:3 first:3", _EACH_BOX)
SKY = Shader(_SKY_VERTEX, _SKY_FRAGMENT, "corner:2", "place:4 style:2")

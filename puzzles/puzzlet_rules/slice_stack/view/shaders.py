"""The GLSL that draws lit boxes with smooth edges, and the sky behind them."""

_SKY = """
#version 330
uniform vec3 low; uniform vec3 high;
vec3 sky(float y) { return mix(low, high, 0.5 + 0.5 * y); }
"""

_BOX = (
    _SKY
    + """
uniform mat3 axes;    // right, up and toward the camera
uniform vec3 eye;     // what is in the middle of the picture
uniform vec3 zoom;    // from world units to clip space
in vec3 centre; in vec3 size; in vec2 spin; in vec4 colour; in float haze;
out vec4 shade; out vec4 mist;

// A box turns in the upright plane of x, by spin.x, or of z, by spin.y.
vec3 turned(vec3 v) {
    vec2 c = cos(spin), s = sin(spin);
    v.xy = mat2(c.x, s.x, -s.x, c.x) * v.xy;
    v.zy = mat2(c.y, s.y, -s.y, c.y) * v.zy;
    return v;
}
vec3 projected(vec3 corner) { return ((centre + turned(corner * size)) * axes - eye) * zoom; }

void place(vec3 at, vec3 light) {
    gl_Position = vec4(at, 1.0);
    shade = vec4(mix(light, sky(at.y), haze), colour.a);
    mist = vec4(sky(at.y), at.y);
}

// A warm sun from above, and a cool sky that fills the shade.
vec3 lit(vec3 normal) {
    float sun = max(dot(normal, vec3(0.10, 0.86, 0.50)), 0.0);
    return colour.rgb * (vec3(0.50, 0.53, 0.63) + sun * vec3(0.62, 0.57, 0.44));
}
"""
)

FACE_VERTEX = (
    _BOX
    + """
in vec3 corner; in vec3 normal;
void main() {
    float sheen = normal.y > 0.5 ? 0.07 * (corner.z - corner.x) - 0.05 * (corner.x + corner.z) : 0.07 * corner.y;
    place(projected(corner), lit(turned(normal)) * (1.0 + sheen));
}
"""
)
_MISTED = """
#version 330
in vec4 shade; in vec4 mist; out vec4 pixel;
// The foot of the picture is lost in mist.
vec4 misted() { return vec4(mix(mist.rgb, shade.rgb, smoothstep(-1.0, -0.45, mist.w)), 1.0) * shade.a; }
"""
FACE_FRAGMENT = _MISTED + "void main() { pixel = misted(); }"

# Multisampling is slow in software. Instead each edge is drawn over with a thin line that fades to both sides.
EDGE_VERTEX = (
    _BOX
    + """
uniform vec2 pixels;
in vec3 corner; in vec3 first; in vec3 second; in float side;
uniform float highlight;
out float across;
const float WIDTH = 1.4;
void main() {
    vec3 a = turned(first), b = turned(second), at = projected(corner);
    bool front_a = dot(a, axes[2]) > 0.0, front_b = dot(b, axes[2]) > 0.0;
    vec2 way = normalize((turned(cross(first, second)) * axes).xy + 1e-6);
    at.xy += vec2(-way.y, way.x) * side * WIDTH * 2.0 / pixels;
    at.z += zoom.z * 5.0 / (zoom.x * pixels.x);
    vec3 light = front_a && front_b ? max(lit(a), lit(b)) : lit(front_a ? a : b);
    light = mix(light, vec3(1.0), front_a && front_b ? highlight : 0.0);
    place(front_a || front_b ? at : vec3(2.0), light);
    across = side * WIDTH;
}
"""
)
EDGE_FRAGMENT = _MISTED + "in float across; void main() { pixel = misted() * min(1.4 - abs(across), 1.0); }"

SKY_VERTEX = (
    _SKY
    + """
in vec2 in_vert;
out vec2 at; out vec3 shade;
void main() { gl_Position = vec4(in_vert, 0.0, 1.0); at = in_vert; shade = sky(in_vert.y); }
"""
)
SKY_FRAGMENT = """
#version 330
uniform vec2 pixels; uniform float radius;
in vec2 at; in vec3 shade; out vec4 pixel;
void main() {
    vec2 corner = max((abs(at) - 1.0) * pixels / 2.0 + radius, 0.0);
    pixel = vec4(shade, 1.0) * clamp(radius + 0.5 - length(corner), 0.0, 1.0);
}
"""

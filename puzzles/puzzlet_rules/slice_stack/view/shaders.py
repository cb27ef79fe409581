"""The GLSL that draws lit boxes with smooth edges. It draws upside down, as the view's surface is stored."""

from puzzlet.stage.kit import Shader

_BOX = """
uniform mat3 axes;    // right, up and toward the camera
uniform vec3 eye;     // what is in the middle of the picture
uniform vec3 zoom;    // from world units to clip space
uniform vec3 low; uniform vec3 high;    // the sky's colours
in vec3 centre; in vec3 size; in vec2 spin; in vec4 colour; in vec2 haze;
noperspective out vec4 shade;

// A box turns in the upright plane of x, by spin.x, or of z, by spin.y.
vec3 turned(vec3 v) {
    vec2 c = cos(spin), s = sin(spin);
    v.xy = mat2(c.x, s.x, -s.x, c.x) * v.xy;
    v.zy = mat2(c.y, s.y, -s.y, c.y) * v.zy;
    return v;
}
vec3 projected(vec3 corner) { return ((centre + turned(corner * size)) * axes - eye) * zoom; }

// A warm sun from above, and a violet sky that fills the shade, in which colours deepen.
vec3 lit(vec3 normal) {
    float sun = max(dot(normal, vec3(0.10, 0.86, 0.50)), 0.0);
    return pow(colour.rgb, vec3(1.4 - 0.46 * sun)) * (vec3(0.60, 0.53, 0.66) + sun * vec3(0.50, 0.57, 0.41));
}

// All is worked out at the corners, because a software renderer pays dearly for each pixel.
void place(vec3 at, vec3 corner, vec3 light) {
    gl_Position = vec4(at.x, -at.y, at.z, 1.0);
    vec3 sky = mix(low, high, 0.5 + 0.5 * at.y);
    shade = vec4(mix(light, sky, corner.y > 0.0 ? haze.x : haze.y), 1.0) * colour.a;
}
"""

_FACE_VERTEX = (
    _BOX
    + """
in vec3 corner; in vec3 normal; in vec4 roof;
void main() {
    vec3 at = corner;
    if (normal.y > 0.5) at.xz = mix(roof.xy, roof.zw, corner.xz + 0.5);
    float sheen = normal.y > 0.5 ? 0.02 * at.z - 0.12 * at.x : 0.07 * at.y * (1.0 - haze.y);
    place(projected(at), at, lit(turned(normal)) * (1.0 + sheen));
}
"""
)
_FACE_FRAGMENT = """
noperspective in vec4 shade; out vec4 pixel;
void main() { pixel = shade; }
"""

# Multisampling is slow in software. Instead each edge is drawn over with a thin line that fades to both sides.
_EDGE_VERTEX = (
    _BOX
    + """
uniform vec2 pixels; uniform float highlight;
in vec3 corner; in vec3 first; in vec3 second; in float side;
noperspective out float across;
void main() {
    vec3 a = turned(first), b = turned(second), at = projected(corner);
    bool front_a = dot(a, axes[2]) > 0.0, front_b = dot(b, axes[2]) > 0.0;
    vec2 way = normalize((turned(cross(first, second)) * axes).xy + 1e-6);
    across = side * 1.4;
    at.xy += vec2(-way.y, way.x) * across * 2.0 / pixels;
    at.z += zoom.z * 5.0 / (zoom.x * pixels.x);
    vec3 light = front_a && front_b ? mix(max(lit(a), lit(b)), vec3(1.0), highlight) : lit(front_a ? a : b);
    place(front_a || front_b ? at : vec3(2.0), corner, light);
}
"""
)
_EDGE_FRAGMENT = """
noperspective in vec4 shade; noperspective in float across; out vec4 pixel;
void main() { pixel = shade * min(1.4 - abs(across), 1.0); }
"""

# Parts of the sky: all of it, or a face of a far tower, which fades into it further down.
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
FACES = Shader(_FACE_VERTEX, _FACE_FRAGMENT, "corner:3 normal:3", _EACH_BOX)
EDGES = Shader(_EDGE_VERTEX, _EDGE_FRAGMENT, "corner:3 first:3 second:3 side:1", _EACH_BOX)
SKY = Shader(_SKY_VERTEX, _SKY_FRAGMENT, "corner:2", "place:4 style:2")

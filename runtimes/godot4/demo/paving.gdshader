shader_type spatial;

// The least and the most x and z of a hole for the sea.
uniform vec4 basin;
varying vec2 place;

void vertex() {
	place = VERTEX.xz * vec2(2.0, 3.0);
}

void fragment() {
	vec2 at = place / vec2(2.0, 3.0);
	if (at.x > basin.x && at.y > basin.y && at.x < basin.z && at.y < basin.w) { discard; }
	vec2 stone = place + vec2(0.5 * floor(place.y), 0.0);
	vec2 edge = 0.5 - abs(fract(stone) - 0.5);
	float shade = 0.8 + 0.3 * fract(sin(dot(floor(stone), vec2(12.9, 78.2))) * 437.5);
	shade = shade * mix(0.45, 1.0, smoothstep(0.0, 0.07, min(edge.x, edge.y)));
	// Far stones would shimmer.
	ALBEDO = vec3(0.2, 0.19, 0.175) * mix(shade, 0.85, smoothstep(0.05, 0.5, length(fwidth(place))));
	if (OUTPUT_IS_SRGB) { ALBEDO = pow(ALBEDO, vec3(1.0 / 2.2)); }
	ROUGHNESS = 0.9;
}

@tool
extends Node3D
## A winch's rope, drawn as a cubic Bezier from this node to the load's hook.

## The number of straight pieces.
const STEPS = 10

var _iron := StandardMaterial3D.new()


## Makes the pieces.
func build(radius: float) -> void:
	_iron.albedo_color = Color("#3d4148")
	_iron.roughness = 0.5
	var link := CylinderMesh.new()
	link.top_radius = radius
	link.bottom_radius = radius
	link.height = 1.0
	link.radial_segments = 6
	link.rings = 0
	for _step in STEPS:
		add_child(_make_node(link))


## Returns a ball of the rope's iron.
func make_ball(radius: float) -> MeshInstance3D:
	var ball := SphereMesh.new()
	ball.radius = radius
	ball.height = 2.0 * radius
	return _make_node(ball)


## Draws it to [param hook], where it arrives from the direction [param hook_up].
func hang(hook: Vector3, hook_up: Vector3) -> void:
	var first := Vector3.DOWN * 0.1 * hook.length()
	var second := hook + hook_up * 0.5 * hook.length()
	var from := Vector3.ZERO
	for index in STEPS:
		var to := Vector3.ZERO.bezier_interpolate(first, second, hook, (index + 1.0) / STEPS)
		var along := to - from
		var aside := Vector3.BACK if absf(along.z) < 0.9 * along.length() else Vector3.UP
		var side := along.cross(aside).normalized()
		var link := get_child(index) as Node3D
		link.transform = Transform3D(side, along, side.cross(along).normalized(), (from + to) / 2.0)
		from = to


func _make_node(mesh: Mesh) -> MeshInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.material_override = _iron
	return node

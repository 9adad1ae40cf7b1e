tool
extends Spatial
# A winch's rope, drawn as a cubic Bezier from this node to the load's hook.

const STEPS = 10

var _iron = SpatialMaterial.new()


func build(radius):
	_iron.albedo_color = Color("#3d4148")
	_iron.roughness = 0.5
	var link = CylinderMesh.new()
	link.top_radius = radius
	link.bottom_radius = radius
	link.height = 1.0
	link.radial_segments = 6
	link.rings = 0
	for _step in range(STEPS):
		add_child(_drawn(link))


func make_ball(radius):
	var ball = SphereMesh.new()
	ball.radius = radius
	ball.height = 2.0 * radius
	return _drawn(ball)


func hang(hook, hook_up):
	var first = Vector3.DOWN * 0.1 * hook.length()
	var second = hook + hook_up * 0.5 * hook.length()
	var from = Vector3.ZERO
	for index in range(STEPS):
		var t = (index + 1.0) / STEPS
		var to = first * 3.0 * (1.0 - t) * (1.0 - t) * t + second * 3.0 * (1.0 - t) * t * t + hook * t * t * t
		var along = to - from
		var side = along.cross(Vector3.BACK if abs(along.z) < 0.9 * along.length() else Vector3.UP).normalized()
		var placed = transform
		placed.basis = Basis(side, along, side.cross(along).normalized())
		placed.origin = (from + to) / 2.0
		get_child(index).transform = placed
		from = to


func _drawn(mesh):
	var node = MeshInstance.new()
	node.mesh = mesh
	node.material_override = _iron
	return node

@tool
extends RefCounted
## Draws automatic poles, since a game cannot know beforehand where they will stand.

const Building = preload("../layout/building.gd")
const Recipe = preload("../layout/recipe.gd")

const _PLAIN_COLOR = "#5b4636"
const _SIDES = 10
const _QUARTER_TURNS = {"x": Vector3.BACK, "z": Vector3.RIGHT}


## Returns one node that draws these poles, which all have the same recipe.
static func create(poles: Array[Building], origin: Vector3) -> MultiMeshInstance3D:
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = _mesh_of(poles[0].recipe)
	multimesh.instance_count = poles.size()
	for index in poles.size():
		var at: Array = poles[index].source.at
		var place := Vector3(at[0] - origin.x, at[1] - origin.y, at[2] - origin.z)
		var turn := Basis(Vector3.UP, deg_to_rad(poles[index].source.yaw))
		multimesh.set_instance_transform(index, Transform3D(turn, place))
	var node := MultiMeshInstance3D.new()
	node.name = "Poles"
	node.multimesh = multimesh
	node.position = origin
	return node


# One surface for each colour.
static func _mesh_of(recipe: Recipe) -> ArrayMesh:
	var box := BoxMesh.new()
	var cylinder := CylinderMesh.new()
	cylinder.height = 1.0
	cylinder.radial_segments = _SIDES
	cylinder.rings = 0
	var tools: Dictionary[String, SurfaceTool] = {}
	for part: Recipe.Part in recipe.parts.values():
		if not part.source.visible:
			continue
		var is_round: bool = part.source.shape == "cylinder"
		var shape := Basis.from_scale(Vector3(part.width, part.height, part.depth))
		if is_round and _QUARTER_TURNS.has(part.source.get("axis")):
			shape *= Basis(_QUARTER_TURNS[part.source.axis], PI / 2.0)
		var centre := Vector3(part.x, part.y + part.height / 2.0, part.z)
		var color: String = part.source.get("color", _PLAIN_COLOR)
		var tool: SurfaceTool = tools.get_or_add(color, SurfaceTool.new())
		tool.append_from(cylinder as Mesh if is_round else box as Mesh, 0, Transform3D(shape, centre))
	var mesh := ArrayMesh.new()
	for color in tools:
		var material := StandardMaterial3D.new()
		material.albedo_color = Color.html(color)
		tools[color].set_material(material)
		tools[color].commit(mesh)
	return mesh

@tool
extends Node3D
## One style's built-in brackets in full detail, drawn over the plain ones that are near the camera.

const CameraWatch = preload("camera_watch.gd")
const Numbers = preload("numbers.gd")
const Packed = preload("../live/packed.gd")

const _SHADER = preload("near_bracket.gdshader")
const _MOUNTINGS: Array[String] = ["wall", "post"]
## Metres from the camera within which they are looked for, and the side of a square of them.
const _FURTHEST: float = Numbers.NEAR_REACH + Numbers.NEAR_SLACK

## They reach no further than this.
var draw_distance: float = INF

var _shapes: Dictionary
# For each bracket, its root and then the cable's end.
var _seats: PackedVector3Array
var _squares: Dictionary[Vector2i, Array] = {}
var _material := ShaderMaterial.new()
var _drawn: Array[MultiMeshInstance3D] = []
var _eye := Vector3.INF
var _reach: float = 0.0
var _sent_reach: float = 0.0


## [param shapes] has the keys [code]wall[/code] and [code]post[/code] of a file's
## [code]nearBrackets[/code]. [param seats] are measured from [param origin].
func _init(shapes: Dictionary = {}, seats := PackedVector3Array(), origin := Vector3.ZERO) -> void:
	_shapes = shapes
	_seats = seats
	position = origin
	_material.shader = _SHADER
	var watch := CameraWatch.new()
	watch.seen_from.connect(_follow_eye)
	add_child(watch)


func _follow_eye(eye: Vector3) -> void:
	if eye.distance_to(_eye) > Numbers.NEAR_SLACK:
		_find_near(eye)
	var size := global_basis.get_scale().abs()
	var reach := minf(_reach * size[size.max_axis_index()], draw_distance)
	# Setting it would make the editor draw another frame.
	if reach != _sent_reach:
		_sent_reach = reach
		_material.set_shader_parameter(&"reach", reach)


static func _square_of(point: Vector3) -> Vector2i:
	return Vector2i((Vector2(point.x, point.z) / _FURTHEST).floor())


# Each is its distance, and its place in the seats.
func _list_near(eye: Vector3) -> Array[Vector2]:
	if _squares.is_empty():
		for index in range(0, _seats.size(), 2):
			(_squares.get_or_add(_square_of(_seats[index]), []) as Array).append(index)
	var near: Array[Vector2] = []
	for x in range(-1, 2):
		for z in range(-1, 2):
			for index: int in _squares.get(_square_of(eye) + Vector2i(x, z), []):
				var away := _seats[index].distance_to(eye)
				if away < _FURTHEST:
					near.append(Vector2(away, index))
	near.sort()
	return near


func _find_near(eye: Vector3) -> void:
	_eye = eye
	var near := _list_near(eye)
	var limit := near[Numbers.MOST_NEAR].x if near.size() > Numbers.MOST_NEAR else _FURTHEST
	_reach = maxf(0.0, limit - Numbers.NEAR_SLACK)
	if _drawn.is_empty():
		if near.is_empty():
			return
		for mounting in _MOUNTINGS:
			_add_copies(_shapes[mounting])
	var counts := [0, 0]
	for found: Vector2 in near.slice(0, Numbers.MOST_NEAR):
		var root := _seats[int(found.y)]
		var gap := _seats[int(found.y) + 1] - root
		var level := Vector2(gap.x, gap.z)
		var which := int(gap.y > level.length())
		var turn := Basis.IDENTITY if which else Basis(Vector3.UP, -level.angle())
		gap = gap * turn
		_drawn[which].multimesh.set_instance_transform(counts[which], Transform3D(turn, root))
		_drawn[which].multimesh.set_instance_color(counts[which], Color.WHITE)
		_drawn[which].multimesh.set_instance_custom_data(counts[which], Color(gap.x, gap.y, gap.z))
		counts[which] += 1
	for which in _drawn.size():
		_drawn[which].multimesh.visible_instance_count = counts[which]
		_drawn[which].multimesh.custom_aabb = AABB(eye, Vector3.ZERO).grow(_FURTHEST + 3.0)
		_drawn[which].visible = counts[which] > 0


func _add_copies(shape: Dictionary) -> void:
	var copies := MultiMeshInstance3D.new()
	copies.multimesh = MultiMesh.new()
	copies.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	# Without colours, the Compatibility renderer would paint every copy black.
	copies.multimesh.use_colors = true
	copies.multimesh.use_custom_data = true
	copies.multimesh.mesh = _mesh_of(shape)
	copies.multimesh.instance_count = Numbers.MOST_NEAR
	copies.material_override = _material
	copies.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	copies.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	_drawn.append(copies)
	add_child(copies)


static func _mesh_of(shape: Dictionary) -> ArrayMesh:
	var numbers := Packed.unpack(shape.vertices).to_float32_array()
	var indices := Packed.unpack(shape.indices).to_int32_array()
	for at in range(1, indices.size()):
		indices[at] += indices[at - 1]
	# Godot's front faces run clockwise.
	indices.reverse()
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for at in range(0, numbers.size(), Numbers.NEAR_STRIDE):
		surface.set_normal(Vector3(numbers[at + 3], numbers[at + 4], numbers[at + 5]).normalized())
		# A mesh keeps a byte of each channel, too few for dark colours unless it holds their roots.
		surface.set_color(Color(sqrt(numbers[at + 6]), sqrt(numbers[at + 7]), sqrt(numbers[at + 8])))
		surface.set_uv(Vector2(numbers[at + 9], numbers[at + 10]))
		surface.add_vertex(Vector3(numbers[at], numbers[at + 1], numbers[at + 2]))
	for index in indices:
		surface.add_index(index)
	return surface.commit()

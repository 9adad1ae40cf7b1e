@tool
extends MultiMeshInstance3D
## The copies of one model: a draw call for each of its materials.

const Constants = preload("../constants.gd")
const Materials = preload("materials.gd")
const Numbers = preload("numbers.gd")
const Play = preload("../play.gd")

## Numbers to an instance: its transform, a colour and its motion.
const STRIDE = 20
## Metres that the shader may move a copy by.
const CULL_MARGIN = 4.0

var _materials: Array[ShaderMaterial] = []


## Draws [param model] in its own materials, or all in [param paint] if that is given.
func build(model: Mesh, shaders: Dictionary[String, Shader], paint: BaseMaterial3D = null) -> void:
	var mesh := model.duplicate() as Mesh
	for surface in mesh.get_surface_count():
		var source := paint if paint else mesh.surface_get_material(surface) as BaseMaterial3D
		# A material of the game's own is left as it is, and so does not sway.
		if source:
			_materials.append(Materials.moving(source, shaders))
			mesh.surface_set_material(surface, _materials[-1])
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	# Without colours, the Compatibility renderer would paint every copy black.
	multimesh.use_colors = true
	multimesh.use_custom_data = true
	multimesh.mesh = mesh
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	extra_cull_margin = CULL_MARGIN


## Returns the numbers of one instance. Its sway is in metres. [param give] is its share of what
## wind does to the middle of a cable, and the most metres that wind may push it.
static func numbers_of(
		place: Transform3D, phase: int, sway: float, jerk: float, is_lit: bool, give := Vector2.ZERO
) -> PackedFloat32Array:
	var axes := place.basis
	var bias: int = Constants.UV_BIAS
	return PackedFloat32Array([
		axes.x.x, axes.y.x, axes.z.x, place.origin.x,
		axes.x.y, axes.y.y, axes.z.y, place.origin.y,
		axes.x.z, axes.y.z, axes.z.z, place.origin.z,
		1.0, 1.0, 1.0, 1.0,
		int(is_lit) + 2 * roundi(give.x * 63.0) + 128 * mini(31, roundi(give.y / Numbers.GIVE_STEP)) - bias,
		roundi(sway / Numbers.MOST_SWAY * 1023.0) + 1024 * Constants.KIND.hanger - bias,
		(phase & 4095) - bias,
		(phase >> 12) + 16 * roundi(jerk * 255.0) - bias,
	])


## Draws the instances whose numbers are in [param numbers], one after another.
func show_numbers(numbers: PackedFloat32Array) -> void:
	@warning_ignore("integer_division")
	multimesh.instance_count = numbers.size() / STRIDE
	if not numbers.is_empty():
		multimesh.buffer = numbers


## Sets a uniform of every material.
func set_uniform(key: StringName, value: Variant) -> void:
	for material in _materials:
		material.set_shader_parameter(key, value)


## Moves the copies as [param play] has them. They shrink away beyond [param reach].
func show_play(play: Play, reach: float) -> void:
	set_uniform(&"sw_time", play.time)
	set_uniform(&"sw_step", play.step)
	set_uniform(&"sw_power", float(play.powered))
	set_uniform(&"sw_calm", float(play.calm))
	set_uniform(&"sw_reach", minf(reach, 1e9))
	if is_inside_tree():
		set_uniform(&"sw_axes", global_basis)
		set_uniform(&"sw_origin", global_position)

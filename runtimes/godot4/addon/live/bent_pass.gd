@tool
extends MultiMeshInstance3D
## One draw call: one pass of all of a cell's cables in one style.

const Background = preload("../background.gd")
const Live = preload("constants.gd")
const Table = preload("table.gd")

## Draws what is solid, and writes its depth.
const CABLE_SHADER = preload("cable.gdshader")
## Draws sparks and halos, which hide nothing.
const SPRITE_SHADER = preload("sprites.gdshader")
## Casts the shadows of a style that has them.
const SHADOW_SHADER = preload("shadow.gdshader")

static var _is_compiled: bool = false

var _material := ShaderMaterial.new()
var _shadow: ShaderMaterial
var _instances := Table.new()


# Only Forward+ and Mobile can read a shader on another thread. Otherwise it would hold a frame of play.
static func _static_init() -> void:
	if RenderingServer.get_rendering_device() == null and not Engine.is_editor_hint():
		for shader: Shader in [CABLE_SHADER, SPRITE_SHADER, SHADOW_SHADER]:
			shader.get_rid()
		_is_compiled = true


func _init(chunk: Mesh = null, is_sprites: bool = false) -> void:
	_material.shader = SPRITE_SHADER if is_sprites else CABLE_SHADER
	_material.render_priority = int(is_sprites)
	material_override = _material
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = chunk


## Returns the mesh of one instance. Each vertex only says which corner of which quad it is.
static func make_chunk() -> ArrayMesh:
	var corners := PackedVector3Array()
	var indices := PackedInt32Array()
	for quad in Live.CHUNK_QUADS:
		var first := 4 * quad
		corners.append_array([Vector3(quad, 0, 0), Vector3(quad, 1, 0), Vector3(quad, 2, 0), Vector3(quad, 3, 0)])
		# Godot's front faces run clockwise.
		indices.append_array([first, first + 2, first + 1, first, first + 3, first + 2])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


## Has Godot read the shaders on another thread, unless it has read them already.
static func compile_async() -> void:
	for shader: Shader in [] if _is_compiled else [CABLE_SHADER, SPRITE_SHADER]:
		await Background.run(shader.get_rid)
	_is_compiled = true


## Makes it cast shadows. Call this before any uniform is set.
func add_shadow() -> void:
	_shadow = ShaderMaterial.new()
	_shadow.shader = SHADOW_SHADER
	var caster := MultiMeshInstance3D.new()
	caster.multimesh = multimesh
	caster.material_override = _shadow
	caster.cast_shadow = SHADOW_CASTING_SETTING_SHADOWS_ONLY
	caster.gi_mode = GI_MODE_DISABLED
	add_child(caster)


## Sets a uniform of its shaders.
func set_uniform(key: StringName, value: Variant) -> void:
	if _shadow:
		_shadow.set_shader_parameter(key, value)
	_material.set_shader_parameter(key, value)


## Draws these instances, all of which stay within [param bounds].
func show_instances(instances: PackedVector2Array, bounds: AABB) -> void:
	visible = not instances.is_empty()
	if not visible:
		return
	_instances.upload(instances.to_byte_array(), Image.FORMAT_RGF, 8)
	set_uniform(&"sw_instances", _instances.texture)
	multimesh.custom_aabb = bounds
	if instances.size() > multimesh.instance_count:
		# The shader places each instance, but Godot draws none that has no transform.
		var transforms := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0])
		while transforms.size() < 15 * instances.size() + 768:
			transforms.append_array(transforms.duplicate())
		multimesh.instance_count = roundi(transforms.size() / 12.0)
		multimesh.buffer = transforms
	multimesh.visible_instance_count = instances.size()

tool
# Draws one MeshInstance in the cable shader: a cell's cables, or one wire.

const CABLE_SHADER = preload("cable.shader")
const Sparks = preload("sparks.gd")

var node
var _material = ShaderMaterial.new()


func _init(drawn, uniforms, cull_margin):
	node = drawn
	_material.shader = CABLE_SHADER
	for key in uniforms:
		_material.set_shader_param(key, uniforms[key])
	node.material_override = _material
	node.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
	node.extra_cull_margin = cull_margin


func show_play(cell, powered):
	_material.set_shader_param("sw_time", float(cell.play_time))
	_material.set_shader_param("sw_step", Sparks.step_at(cell.play_time))
	_material.set_shader_param("sw_power", 1.0 if powered else 0.0)
	_material.set_shader_param("sw_calm", 1.0 if cell.reduced_flashing else 0.0)
	_material.set_shader_param("sw_reach", float(cell.draw_distance))
	node.visible = _is_within(1.1 * cell.draw_distance)


# The shader fades each vertex by its own distance. This saves the draw call once all have faded.
func _is_within(reach):
	var camera = node.get_viewport().get_camera() if node.is_inside_tree() else null
	if camera == null or Engine.is_editor_hint():
		return true
	var bounds = node.get_aabb()
	var eye = node.to_local(camera.global_transform.origin)
	return bounds.grow(reach).has_point(eye)

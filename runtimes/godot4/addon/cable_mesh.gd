@tool
extends RefCounted
## Draws one node in the cable shader: a cell's cables, or one wire.

const Play = preload("play.gd")

## Draws what is solid, and writes its depth.
const CABLE_SHADER = preload("cable.gdshader")
## Draws sparks and halos in a second pass, which writes no depth and so hides nothing.
const SPRITE_SHADER = preload("sprites.gdshader")
## Casts the shadows of a style that has them.
const SHADOW_SHADER = preload("shadow.gdshader")
## Cables have faded out at this multiple of the draw distance.
const FADED_AT = 1.1

## What is drawn.
var node: MeshInstance3D

var _solid := ShaderMaterial.new()
var _sprites := ShaderMaterial.new()
var _shadow: MeshInstance3D


func _init(drawn: MeshInstance3D, uniforms: Dictionary, cull_margin: float) -> void:
	node = drawn
	_solid.shader = CABLE_SHADER
	_sprites.shader = SPRITE_SHADER
	_sprites.render_priority = 1
	_solid.set_shader_parameter(&"sw_two_passes", true)
	if uniforms.get("sw_shadows"):
		_add_shadow(cull_margin)
	for key: String in uniforms:
		set_uniform(key, uniforms[key])
	node.material_override = _solid
	node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	node.extra_cull_margin = cull_margin


## Sets a uniform of every pass.
func set_uniform(key: StringName, value: Variant) -> void:
	_solid.set_shader_parameter(key, value)
	_sprites.set_shader_parameter(key, value)
	if _shadow:
		(_shadow.material_override as ShaderMaterial).set_shader_parameter(key, value)


## Turns the second pass on or off. It starts off.
func set_sprites_drawn(drawn: bool) -> void:
	_solid.next_pass = _sprites if drawn else null


## Draws the node as [param play] has it.
func show_play(play: Play, powered: bool) -> void:
	set_uniform(&"sw_time", play.time)
	set_uniform(&"sw_step", play.step)
	set_uniform(&"sw_power", float(powered))
	set_uniform(&"sw_calm", float(play.calm))
	set_uniform(&"sw_reach", minf(play.draw_distance, 1e9))
	set_uniform(&"sw_taa", play.has_taa)
	set_uniform(&"sw_drift", play.drift)
	# The shader fades each vertex by its own distance. This saves the draw call once all have faded.
	# Godot measures it to the middle of the bounds, in the world's units.
	var limit := FADED_AT * play.draw_distance + node.get_aabb().size.length() / 2.0 + 0.001
	if node.is_inside_tree():
		var size := node.global_basis.get_scale().abs()
		limit *= size[size.max_axis_index()]
	if not is_equal_approx(node.visibility_range_end, limit):
		node.visibility_range_end = limit
	if _shadow and (_shadow.mesh != node.mesh or _shadow.visibility_range_end != node.visibility_range_end):
		_shadow.mesh = node.mesh
		_shadow.visibility_range_end = node.visibility_range_end


func _add_shadow(cull_margin: float) -> void:
	var material := ShaderMaterial.new()
	material.shader = SHADOW_SHADER
	_shadow = MeshInstance3D.new()
	_shadow.name = "shadow"
	_shadow.material_override = material
	_shadow.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
	_shadow.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	_shadow.extra_cull_margin = cull_margin
	node.add_child(_shadow)

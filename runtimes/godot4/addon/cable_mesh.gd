@tool
extends RefCounted
## Draws one node in the cable shader: a cell's cables, or one wire.

const Play = preload("play.gd")

## Draws what is solid, and writes its depth.
const CABLE_SHADER = preload("cable.gdshader")
## Draws sparks and halos in a second pass, which writes no depth and so hides nothing.
const SPRITE_SHADER = preload("sprites.gdshader")
## Under TAA, draws the nearer cables in a pass that has motion vectors.
const OPAQUE_SHADER = preload("opaque.gdshader")
## Under TAA, thin cables are drawn this many times as solid as they are.
const TAA_GAIN = 2.2
## Cables have faded out at this multiple of the draw distance.
const FADED_AT = 1.1

## What is drawn.
var node: MeshInstance3D

var _solid := ShaderMaterial.new()
var _sprites := ShaderMaterial.new()
var _opaque := ShaderMaterial.new()
var _has_sprites: bool = false
var _has_taa: bool = false


func _init(drawn: MeshInstance3D, uniforms: Dictionary, cull_margin: float) -> void:
	node = drawn
	_solid.shader = CABLE_SHADER
	_sprites.shader = SPRITE_SHADER
	_sprites.render_priority = 1
	_opaque.shader = OPAQUE_SHADER
	set_uniform(&"sw_two_passes", true)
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
	_opaque.set_shader_parameter(key, value)


## Turns the pass for sparks and halos on or off. It starts off.
func set_sprites_drawn(drawn: bool) -> void:
	_has_sprites = drawn
	_chain_passes()


## Draws the node as [param play] has it.
func show_play(play: Play, powered: bool) -> void:
	if play.has_taa != _has_taa:
		_has_taa = play.has_taa
		_chain_passes()
	set_uniform(&"sw_time", play.time)
	set_uniform(&"sw_step", play.step)
	set_uniform(&"sw_power", float(powered))
	set_uniform(&"sw_calm", float(play.calm))
	set_uniform(&"sw_reach", minf(play.draw_distance, 1e9))
	# The shader fades each vertex by its own distance. This saves the draw call once all have faded.
	# Godot measures it to the middle of the bounds, in the world's units.
	var limit := FADED_AT * play.draw_distance + node.get_aabb().size.length() / 2.0 + 0.001
	if node.is_inside_tree():
		var size := node.global_basis.get_scale().abs()
		limit *= size[size.max_axis_index()]
	if not is_equal_approx(node.visibility_range_end, limit):
		node.visibility_range_end = limit


func _chain_passes() -> void:
	set_uniform(&"sw_gain", TAA_GAIN if _has_taa else 1.0)
	_opaque.next_pass = _sprites if _has_sprites else null
	_solid.next_pass = _opaque if _has_taa else _opaque.next_pass

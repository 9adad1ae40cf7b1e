@tool
extends Node3D
## Draws the tables of a live cell, in up to three calls for each style.

const BentPass = preload("bent_pass.gd")
const BentTables = preload("bent_tables.gd")
const CableMesh = preload("../cable_mesh.gd")
const Kit = preload("kit.gd")
const Live = preload("constants.gd")
const Motion = preload("motion.gd")
const Play = preload("../play.gd")
const Table = preload("table.gd")

## The passes of one style: what shows from any distance, what only nearby, and sparks and halos.
const PASSES = ["core", "detail", "sprites"]

var _kits_to_send: Array[Kit] = []
var _passes: Array[BentPass] = []
var _cables := Table.new()
var _margin: float = 0.0
var _bounds := AABB()
# What each uniform was last set to, since most stay the same from frame to frame.
var _sent: Dictionary[StringName, Variant] = {}


## Makes the passes of each kit.
func build(kits: Array[Kit]) -> void:
	_kits_to_send = kits
	var chunk := BentPass.make_chunk()
	for kit in kits:
		kit.begin_texture()
		_margin = maxf(_margin, Live.MOST_ROOM + kit.cull_margin)
		for title: String in PASSES:
			var drawn := BentPass.new(chunk, title == "sprites")
			drawn.name = "%s_%d" % [title, _passes.size()]
			if kit.uniforms.get("sw_shadows") and title != "sprites":
				drawn.add_shadow()
			for key: String in kit.uniforms:
				drawn.set_uniform(key, kit.uniforms[key])
			add_child(drawn)
			_passes.append(drawn)


## Sets a uniform of the style at [param index].
func set_style_uniform(index: int, key: StringName, value: Variant) -> void:
	for drawn: BentPass in _passes.slice(index * PASSES.size(), (index + 1) * PASSES.size()):
		drawn.set_uniform(key, value)


## Sends the tables to the graphics card.
func show_tables(tables: BentTables) -> void:
	for index in _kits_to_send.size():
		set_style_uniform(index, &"sw_kit", _kits_to_send[index].get_texture())
	_kits_to_send = []
	_cables.upload(tables.texels.to_byte_array(), Image.FORMAT_RGBAF, 16)
	_send(&"sw_cables", _cables.texture)
	_bounds = tables.bounds.expand(tables.bounds.position + Vector3.DOWN * tables.longest / 2.0).grow(_margin)
	for index in _passes.size():
		_passes[index].show_instances(tables.instances[index], _bounds)


## Draws the cables as [param play] and [param motion] have them.
func show_play(play: Play, motion: Motion) -> void:
	var blasts := motion.blasts.duplicate()
	blasts.resize(2 * Live.MOST_BLASTS)
	_send(&"sw_time", play.time)
	_send(&"sw_step", play.step)
	_send(&"sw_powered", float(play.powered))
	_send(&"sw_calm", float(play.calm))
	_send(&"sw_reach", minf(play.draw_distance, 1e9))
	_send(&"sw_detail", clampf(play.detail_distance, 0.001, 1e9))
	_send(&"sw_taa", play.has_taa)
	_send(&"sw_drift", play.drift)
	_send(&"sw_wind", motion.wind)
	_send(&"sw_blasts", blasts)
	# The shader drops each cable by its own distance. This saves a draw call once all have gone.
	var size := global_basis.get_scale().abs() if is_inside_tree() else Vector3.ONE
	for index in _passes.size():
		var limit := CableMesh.FADED_AT * play.draw_distance
		if PASSES[index % 3] == "detail":
			limit = minf(limit, play.detail_distance)
		limit = (limit + _bounds.size.length() / 2.0) * size[size.max_axis_index()]
		if not is_equal_approx(_passes[index].visibility_range_end, limit):
			_passes[index].visibility_range_end = limit


func _send(key: StringName, value: Variant) -> void:
	if not _sent.has(key) or _sent[key] != value:
		_sent[key] = value
		for drawn in _passes:
			drawn.set_uniform(key, value)

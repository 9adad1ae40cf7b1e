@tool
extends RefCounted
## A baked cell's cables of one style: one node, which shows the mesh of the present state.

const CableMesh = preload("cable_mesh.gd")
const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const Play = preload("play.gd")

var _drawn: CableMesh
var _meshes: Dictionary[String, Mesh] = {}
var _has_sprites: Dictionary[String, bool] = {}


## Takes the meshes from [param model], and adds the node to [param parent].
## [param look] is [param data] itself, or one of its [code]otherStyles[/code].
## Returns whether every state was there.
func build(model: Node, data: Dictionary, look: Dictionary, parent: Node3D) -> bool:
	var is_whole := true
	var nodes: Dictionary = look.get("nodes", {})
	for state: String in Constants.STATES:
		var imported := model.get_node_or_null(str(nodes.get(state, "cables_" + state))) as Node3D
		if imported == null:
			is_whole = false
		# A state with no cables is a bare node.
		elif imported is MeshInstance3D:
			imported.hide()
			_meshes[state] = (imported as MeshInstance3D).mesh
		_has_sprites[state] = _may_have_sprites(data, look, state)

	var node := MeshInstance3D.new()
	node.name = "cables" if nodes.is_empty() else str(nodes.taut).replace("_taut", "")
	node.position = CellFile.vector(data.origin)
	parent.add_child(node)
	_drawn = CableMesh.new(node, look.uniforms, look.cullMargin)
	return is_whole


## Sets a uniform of the cables' shader.
func set_uniform(key: StringName, value: Variant) -> void:
	_drawn.set_uniform(key, value)


## Draws the cables as [param play] has them.
func show_play(play: Play) -> void:
	var mesh: Mesh = _meshes.get(play.state)
	if _drawn.node.mesh != mesh:
		_drawn.node.mesh = mesh
		_drawn.set_sprites_drawn(_has_sprites[play.state])
	_drawn.show_play(play, play.powered)


# Sparks and halos belong to broken cables and to styles that glow.
static func _may_have_sprites(data: Dictionary, look: Dictionary, state: String) -> bool:
	var style: Dictionary = look.get("style", {})
	if style.get("glow"):
		return true
	for cable: Dictionary in data.cables:
		if cable.states[state].form != "whole":
			return true
	return false

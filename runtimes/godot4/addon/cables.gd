@tool
extends RefCounted
## A baked cell's cables: one node, which shows the mesh of the present state.

const CableMesh = preload("cable_mesh.gd")
const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const Play = preload("play.gd")

var _drawn: CableMesh
var _meshes: Dictionary[String, Mesh] = {}
var _has_sprites: Dictionary[String, bool] = {}


## Takes the meshes from [param model], and adds the node to [param parent].
## Returns whether every state was there.
func build(model: Node, data: Dictionary, parent: Node3D) -> bool:
	var is_whole := true
	for state: String in Constants.STATES:
		var imported := model.get_node_or_null("cables_" + state) as Node3D
		if imported == null:
			is_whole = false
		# A state with no cables is a bare node.
		elif imported is MeshInstance3D:
			imported.hide()
			_meshes[state] = (imported as MeshInstance3D).mesh
		_has_sprites[state] = _may_have_sprites(data, state)

	var node := MeshInstance3D.new()
	node.name = "cables"
	node.position = CellFile.vector(data.origin)
	parent.add_child(node)
	_drawn = CableMesh.new(node, data.uniforms, data.cullMargin)
	return is_whole


## Draws the cables as [param play] has them.
func show_play(play: Play) -> void:
	var mesh: Mesh = _meshes.get(play.state)
	if _drawn.node.mesh != mesh:
		_drawn.node.mesh = mesh
		_drawn.set_sprites_drawn(_has_sprites[play.state])
	_drawn.show_play(play, play.powered)


# Sparks and halos belong to broken cables and to styles that glow.
static func _may_have_sprites(data: Dictionary, state: String) -> bool:
	var style: Dictionary = data.get("style", {})
	if style.get("glow"):
		return true
	for cable: Dictionary in data.cables:
		if cable.states[state].form != "whole":
			return true
	return false

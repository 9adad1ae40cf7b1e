@tool
extends RefCounted
## A cell's hand-placed wires, each with a switch.

const CableMesh = preload("cable_mesh.gd")
const Play = preload("play.gd")

## Whether each wire is on, by id.
var switches: Dictionary = {}

var _drawn: Dictionary[String, CableMesh] = {}


## Gives the cable shader to the wires' nodes under [param model].
func build(model: Node, data: Dictionary) -> void:
	for wire: Dictionary in data.wires:
		switches[wire.id] = wire.on
		var node := model.get_node_or_null(str(wire.node)) as MeshInstance3D
		if node:
			_drawn[wire.id] = CableMesh.new(node, wire.uniforms, data.cullMargin)


## Draws the wires as [param play] and their switches have them.
func show_play(play: Play) -> void:
	for id in _drawn:
		_drawn[id].show_play(play, play.powered and switches[id])

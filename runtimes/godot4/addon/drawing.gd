@tool
extends Node3D
## All that a [SpanwrightCell] shows, under one internal node. This one is empty: each kind of
## cell extends it.

## Emitted when [method get_live_ends] has another answer for the same state.
@warning_ignore("unused_signal")
signal live_ends_changed
## Emitted when ends have only been added to the list that it last gave.
@warning_ignore("unused_signal")
signal live_ends_added
## Emitted when one of them has only moved. [param at] is in the cell's coordinates.
@warning_ignore("unused_signal")
signal live_end_moved(cable: String, at: Vector3)

const GlowLights = preload("glow_lights.gd")
const Harbour = preload("harbour/harbour.gd")
const NearBrackets = preload("art/near_brackets.gd")
const Play = preload("play.gd")
const Wires = preload("wires.gd")

## The contents of the cell's file.
var data: Dictionary = {}
## What went wrong in loading it, each as a sentence that says what to do.
var problems := PackedStringArray()
## Whether its cables turned out to be unusable when they were first drawn.
var is_damaged: bool = false
## The hand-placed wires.
var wires := Wires.new()
## The seas, floaters, winches and dents.
var harbour := Harbour.new()

var _glow_lights := GlowLights.new()
var _near_brackets: Array[NearBrackets] = []
var _has_had_parent: bool = false


func _init() -> void:
	harbour.name = "Harbour"
	add_child(harbour)
	add_child(_glow_lights)


# The editor hands a node's children on to the node that replaces it, which draws itself.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED:
		if _has_had_parent:
			hide()
			queue_free()
		_has_had_parent = true


## Draws the cell as [param play] has it.
func show_play(play: Play) -> void:
	wires.show_play(play)
	harbour.show_play(play)
	for brackets in _near_brackets:
		brackets.draw_distance = play.draw_distance
	_glow_lights.show_play(play, data.get("glows", []))


## Returns the live ends of a state, each with the keys of the file's [code]liveEnds[/code].
func get_live_ends(_state: String) -> Array:
	return []


func _add_near_brackets(shapes: Dictionary, seats: PackedVector3Array, origin: Vector3) -> void:
	_near_brackets.append(NearBrackets.new(shapes, seats, origin))
	add_child(_near_brackets[-1])

@tool
extends RefCounted
## What a game has decided about a cell. Each part of the cell is drawn from this alone.

const Sparks = preload("sparks.gd")

## The state that is drawn, or "" while no cell is loaded.
var state: String = ""
## Seconds of play.
var time: float = 0.0:
	set(value):
		time = value
		step = Sparks.step_at(value)
## The spark step of [member time].
var step: int = 0
## See [member SpanwrightCell.playing].
var playing: bool = true
## See [member SpanwrightCell.powered].
var powered: bool = true
## See [member SpanwrightCell.reduced_flashing].
var calm: bool = false
## See [member SpanwrightCell.draw_distance].
var draw_distance: float = 180.0
## See [member SpanwrightCell.detail_distance].
var detail_distance: float = 70.0
## See [member SpanwrightCell.light_energy].
var light_energy: float = 4.0
## See [member SpanwrightCell.glow_lights].
var glow_lights: int = 0
## See [member SpanwrightCell.reach].
var reach: float = 1.0
## See [member SpanwrightCell.reach_mask].
var reach_mask: int = 1
## See [member SpanwrightCell.prop_layer].
var prop_layer: int = 1
## Whether the cell's viewport is smoothed by TAA.
var has_taa: bool = false
## Under TAA, the metres that the camera has moved and the radians that it has turned in a frame.
var drift := Vector2.ZERO

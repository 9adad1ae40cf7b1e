@tool
extends "../../live/live.gd"
## Draws cables that were strung at load, and works out the art and the glows that an export would list.

const ExportedArt = preload("exported_art.gd")
const Glows = preload("glows.gd")
const Steps = preload("../steps.gd")
const StrungArt = preload("strung_art.gd")


## Adds the art of each style that has some, and was exported with it.
func dress() -> void:
	for style in _kits.size():
		var exported := ExportedArt.of(_kits[style])
		if exported.art:
			var model := exported.make_model()
			_add_art(StrungArt.new(style, _kits[style]), model, {"origin": data.origin, "art": exported.art}, exported.path)
			model.free()


## Reads what [method dress] needs on another thread.
func find_art_async() -> void:
	for kit in _kits:
		await ExportedArt.find_async(kit)


## Adds the work of drawing the first state to [param steps], to spread over frames before it is shown.
func add_drawing_steps(steps: Steps) -> void:
	if _tables == null:
		return
	var count := cables.source.ids.size()
	cables.state = Constants.STATES.find(data.state)
	steps.once(_tables.clear)
	steps.each(range(count), _draw_cable)
	steps.once(_finish_drawing)
	for art in _arts:
		steps.each(range(-1, count), art.prepare.bind(data.state))


## Draws the cell as [param play] has it.
func show_play(play: Play) -> void:
	if play.glow_lights > 0 and not data.has("glows"):
		data.glows = Glows.find(cables.source, _kits)
	super(play)

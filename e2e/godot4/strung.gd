extends "harness.gd"
# Strings each description, and reports its cables in every state, or its errors.

const Stringer = preload("res://addons/spanwright/stringing/description_stringer.gd")


func play():
	report.towns = input.map(string)


func string(given):
	var stringer = Stringer.new(given.description)
	stringer.steps.advance(INF)
	var cables = stringer.cables
	var town = {"errors": stringer.problems.errors, "warnings": stringer.problems.warnings}
	town.merge({"origin": list(cables.origin), "ids": cables.ids, "looks": cables.looks, "rooms": cables.rooms})
	town.poles = cables.data.get("poles")
	town.brackets = Array(cables.brackets).map(list)
	town.styles = Array(cables.style_of).map(func(style): return cables.styles[style].id)
	var is_shaped = given.get("shaped", false)
	town.shapes = range(cables.ids.size()).map(func(cable): return range(4).map(shape.bind(cables, cable, is_shaped)))
	return town


func shape(state, cables, cable, is_shaped):
	var ends = cables.get_curve(cable, state)
	var found = [cables.get_form(cable, state), list(ends[0]), list(ends[1]), ends[0].w]
	if is_shaped:
		found.append(cables.get_pieces(cable, state).map(func(piece): return [piece.role, Array(piece.points).map(list)]))
		found.append(cables.get_light_rank(cable, state))
	return found

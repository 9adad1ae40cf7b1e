@tool
extends RefCounted
## Sorts by id as the editor does, and finds what a mistyped name meant.

const _LEAST_LIKENESS = 0.4

# The editor compares UTF-16 units, by which these characters come after all others.
static var _sorted_last := RegEx.create_from_string("[\\x{E000}-\\x{FFFF}]")


## Returns the values of a dictionary, in the order of its keys.
static func in_order(by_id: Dictionary) -> Array:
	var keys := PackedStringArray(by_id.keys())
	var values := by_id
	if _sorted_last.search("".join(keys)):
		values = {}
		for id in keys:
			values[_sorted_last.sub(id, String.chr(0x10ffff) + "$0", true)] = by_id[id]
		keys = PackedStringArray(values.keys())
	keys.sort()
	var ordered := []
	for key in keys:
		ordered.append(values[key])
	return ordered


## Returns the entries of a list by their ids.
static func index(entries: Array) -> Dictionary:
	var by_id := {}
	for entry: Dictionary in entries:
		by_id[entry.id] = entry
	return by_id


## Returns the entries of a list in the order of their ids.
static func sorted(entries: Array) -> Array:
	return in_order(index(entries))


## Returns the end of a sentence that offers the likeliest of [param options], if any is likely.
static func did_you_mean(word: String, options: Array) -> String:
	var hint := ""
	var most := _LEAST_LIKENESS
	for option: String in options:
		var likeness := option.to_lower().similarity(word.to_lower())
		if likeness > most:
			most = likeness
			hint = ' (did you mean "%s"?)' % option
	return hint

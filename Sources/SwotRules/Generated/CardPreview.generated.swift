// swift-format-ignore-file
// Generated from CardPreview.swift by scripts/calls. Run `make format`.

extension CardPreview {
    var json: JSON {
        var object = JSONObject()
        object.put("format", self.format)
        object.put("separator", self.separator)
        object.put("cardSeparator", self.cardSeparator)
        object.put("tables", self.tables)
        object.put("count", self.count)
        object.put("stackCount", self.stackCount)
        object.put("rows", self.rows)
        object.put("rowCount", self.rowCount)
        object.put("duplicates", self.duplicates)
        object.put("duplicateCount", self.duplicateCount)
        object.put("faults", self.faults)
        object.put("faultCount", self.faultCount)
        object.put("warnings", self.warnings)
        object.put("doubts", self.doubts)
        return object.json
    }
}

extension CardPreview.Row {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.text.json)
        object.put("row", self.row)
        object.put("stack", self.stack)
        object.put("duplicate", self.duplicate)
        return object.json
    }
}

extension TableLayout {
    var json: JSON {
        var object = JSONObject()
        object.put("name", self.name)
        object.put("leftOut", self.leftOut)
        object.put("top", self.top)
        object.put("available", self.available)
        object.put(membersOf: self.taken.json)
        return object.json
    }
}

extension TableLayout.Row {
    var json: JSON {
        var object = JSONObject()
        object.put("row", self.row)
        object.put("text", self.text)
        return object.json
    }
}

extension TableLayout.Column {
    var json: JSON {
        var object = JSONObject()
        object.put("index", self.index)
        object.put("heading", self.heading)
        object.put("example", self.example)
        return object.json
    }
}

extension TableLayout.Taken {
    var json: JSON {
        var object = JSONObject()
        object.put("headingRow", self.headingRow)
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("tags", self.tags)
        object.put("stack", self.stack)
        object.put("joinsLines", self.joinsLines)
        return object.json
    }
}

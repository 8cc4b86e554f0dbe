// swift-format-ignore-file
// Generated from Statistics.swift by scripts/calls. Run `make format`.

extension Recalls {
    var json: JSON {
        var object = JSONObject()
        object.put("total", self.total)
        object.put("percent", self.percent)
        return object.json
    }
}

extension StatisticsView {
    var json: JSON {
        var object = JSONObject()
        object.put("today", self.today)
        object.put("firstDay", self.firstDay)
        object.put("days", self.days)
        object.put("answers", self.answers)
        object.put("cards", self.cards)
        object.put("started", self.started)
        object.put("shaky", self.shaky)
        object.put("daysStudied", self.daysStudied)
        object.put("recent", self.recent)
        object.put("months", self.months)
        object.put("forecast", self.forecast)
        object.put("weakTags", self.weakTags)
        return object.json
    }
}

extension StatisticsView.Month {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.recalls.json)
        object.put("month", self.month)
        return object.json
    }
}

extension StatisticsView.WeakTag {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.recalls.json)
        object.put("tag", self.tag)
        object.put("shaky", self.shaky)
        return object.json
    }
}

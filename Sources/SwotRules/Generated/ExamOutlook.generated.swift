// swift-format-ignore-file
// Generated from ExamOutlook.swift by scripts/calls. Run `make format`.

extension ExamOutlookView {
    var json: JSON {
        var object = JSONObject()
        object.put("today", self.today)
        object.put("expected", self.expected)
        object.put("now", self.now)
        object.put("ifStopped", self.ifStopped)
        object.put("recall", self.recall)
        object.put("load", self.load)
        object.put("cardsADay", self.cardsADay)
        object.put("busiest", self.busiest)
        object.put("minutesADay", self.minutesADay)
        object.put("isHeavy", self.isHeavy)
        return object.json
    }
}

enum PracticeDesk {}

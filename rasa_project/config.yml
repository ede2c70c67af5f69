# docs/rasa.md explains the settings. Paths are relative to this folder.
recipe: default.v1
assistant_id: crisisbot
language: en

pipeline:
  - name: crisisbot.plugin.SkillClassifier
    bank: ../training_data

policies:
  - name: crisisbot.plugin.RetrievalPolicy
    bank: ../training_data
    # tuned, sentence, sentence-sum, sentence-weighted, tfidf, tfidf-sum, tfidf-weighted or random
    method: tuned
    # For the sentence methods: any sentence-transformers model, by hub name or folder.
    encoder: sentence-transformers/all-MiniLM-L6-v2
    # Shown to a trainee who needs real help. Put your center's own contacts here.
    help: In the US, call or text 988. Elsewhere, see findahelpline.com.

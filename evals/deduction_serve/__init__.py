"""The pipeline that `tollens chat` runs, from raw text to verdict."""
